package gcworkbench.bench;

import gcworkbench.child.Gates;
import gcworkbench.model.setup.Catalogue;
import gcworkbench.plan.RunInput;
import gcworkbench.scenario.ClassFactory;
import gcworkbench.testing.Rig;
import gcworkbench.workload.Context;
import gcworkbench.workload.Gate;
import gcworkbench.workload.Phase;
import gcworkbench.workload.Report;
import gcworkbench.workload.Results;
import gcworkbench.workload.Scenario;
import gcworkbench.workload.Unit;
import gcworkbench.workload.Values;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;

/** The machinery inside the workloads. */
final class WorkloadBench {
    private static final int CLASSES = 2000;
    private static final int GATE_CALLS = 20_000_000;

    private WorkloadBench() {}

    static void classes(Scoreboard board, Path scratch) throws Exception {
        double ours = Scoreboard.millis(() -> generate(CLASSES));
        double javac = Scoreboard.millis(() -> {
            Compiled loader = new Compiled();
            for (int index = 0; index < CLASSES; index++) {
                loader.compileAndLoad("Compiled" + index);
            }
        });
        board.ratioAtLeast("2,000 classes, a javac task for each / ours, both from cold", javac, ours, Unit.MILLIS, 50);
        board.note("100,000 classes", Unit.MILLIS.format(Scoreboard.millis(() -> generate(100_000))));
    }

    private static void generate(int count) throws ClassNotFoundException {
        ClassFactory factory = new ClassFactory();
        for (int index = 0; index < count; index++) {
            factory.emptyClass();
        }
    }

    private static final class Compiled extends ClassLoader {
        private final JavaCompiler compiler = javax.tools.ToolProvider.getSystemJavaCompiler();

        void compileAndLoad(String name) throws Exception {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            JavaFileObject file =
                    new SimpleJavaFileObject(URI.create("memory:///" + name + ".java"), JavaFileObject.Kind.SOURCE) {
                        @Override
                        public CharSequence getCharContent(boolean ignoreErrors) {
                            return "public class " + name + " {}";
                        }

                        @Override
                        public OutputStream openOutputStream() {
                            return bytes;
                        }
                    };
            try (JavaFileManager files =
                    new ForwardingJavaFileManager<JavaFileManager>(compiler.getStandardFileManager(null, null, null)) {
                        @Override
                        public JavaFileObject getJavaFileForOutput(
                                JavaFileManager.Location location,
                                String className,
                                JavaFileObject.Kind kind,
                                FileObject sibling) {
                            return file;
                        }
                    }) {
                // An empty class path, so that javac does not open the benchmarks' own jars each time.
                compiler.getTask(null, files, null, List.of("-proc:none", "-cp", "none"), null, List.of(file))
                        .call();
            }
            defineClass(name, bytes.toByteArray(), 0, bytes.size());
            Class.forName(name, true, this);
        }
    }

    /** One pass's cost times the passes that each phase makes, as a share of that phase's time without a gate. */
    static void gate(Scoreboard board, Path scratch) throws Exception {
        Gate gate = Gates.unpaced();
        double nanosPerPass = 1e6
                / GATE_CALLS
                * Scoreboard.medians(
                        3,
                        List.of(() -> Scoreboard.millis(() -> {
                            for (int call = 0; call < GATE_CALLS; call++) {
                                gate.advance(1);
                            }
                        })))[0];
        board.note("One pass of the gate", Unit.number(nanosPerPass) + " ns");
        for (String options : List.of(
                "gc-old --steps 5000",
                "klass-interleave -c 1",
                "code-cache --classes 20 --warmup 2 --iterations 1 --iteration-time 1s",
                "g1-evacuation --total 4g",
                "heap-sampling",
                "allocator --total 8g",
                "leak --requests 300000 --bound 1000")) {
            RunInput draft = Rig.input(options);
            Scenario scenario = Catalogue.find(draft.scenario()).orElseThrow();
            Counting context = new Counting(Values.read(
                    scenario.params(), Rig.WORKBENCH.validate(draft).require().values()));
            scenario.run(context);
            context.begin(Phase.untimed(""), 0);
            board.atMost(
                    "The gate's share of " + draft.scenario() + ", in its densest phase",
                    100 * nanosPerPass * context.mostPassesPerNano,
                    Unit.PERCENT,
                    2);
        }
        Files.deleteIfExists(Path.of("evacuation.jfr"));
    }

    /** A context whose gate only counts. */
    private static final class Counting implements Context {
        private final Values values;
        private long passes;
        private long phaseStart = System.nanoTime();
        private double mostPassesPerNano;

        Counting(Values values) {
            this.values = values;
        }

        @Override
        public void advance(double work) {
            passes++;
        }

        @Override
        public void begin(Phase phase, double work) {
            mostPassesPerNano = Math.max(mostPassesPerNano, (double) passes / (System.nanoTime() - phaseStart));
            passes = 0;
            phaseStart = System.nanoTime();
        }

        @Override
        public void begin(Phase phase, Duration length) {
            begin(phase, 0);
        }

        @Override
        public void idle(long nanos) {}

        @Override
        public void checkpoint(String message) {}

        @Override
        public Values values() {
            return values;
        }

        @Override
        public Gate newGate() {
            return this;
        }

        @Override
        public double seconds() {
            return System.nanoTime() / 1e9;
        }

        @Override
        public long collections() {
            return 0;
        }

        @Override
        public Report report() {
            return new Results();
        }
    }
}
