package gcworkbench.scenario;

import gcworkbench.workload.Collector;
import gcworkbench.workload.Context;
import gcworkbench.workload.Description;
import gcworkbench.workload.Library;
import gcworkbench.workload.ObjectLayout;
import gcworkbench.workload.Param;
import gcworkbench.workload.Phase;
import gcworkbench.workload.Preset;
import gcworkbench.workload.Scenario;
import gcworkbench.workload.Unit;
import gcworkbench.workload.Values;
import java.lang.management.ClassLoadingMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A lesson: metaspace comes back only when a whole class loader dies. */
public final class ClassLoaderLeak implements Scenario {
    private static final Param<Long> DEPLOYMENTS =
            Param.count("deployments", "Deployments", 500, 1, 10_000_000).help("Each has a class loader of its own.");
    private static final Param<Long> CLASSES =
            Param.count("classes", "Classes", 20, 1, 100_000).unit("each").help("Classes that a deployment loads.");
    private static final Param<Boolean> RELEASE = Param.toggle("release", "Release old deployments")
            .live()
            .help("Otherwise a listener list keeps one object of each, and so its loader and all its classes.");

    private static final Phase DEPLOY = Phase.measured("Deploy");

    private static final List<Object> LISTENERS = new ArrayList<>();

    @Override
    public Description description() {
        return new Description("class-loader-leak", "A class loader leak")
                .does(
                        "Redeploys an application again and again, while a listener list keeps one object of each old copy.")
                .lookFor("Metaspace only climbs, though collections run and the heap looks calm.")
                .tryNext("Release the old deployments, or set -XX:MaxMetaspaceSize=48m to see where it ends.")
                .unitOfWork("deployment", "deployments")
                .subject(Description.Subject.METASPACE);
    }

    @Override
    public List<Param<?>> params() {
        return List.of(DEPLOYMENTS, CLASSES, RELEASE);
    }

    @Override
    public List<Preset> presets() {
        return List.of(
                watched("leaking", "Watch metaspace climb through every collection.")
                        .raises("metaspace-leak", "unloading")
                        .showingTheHolder(),
                watched("unloading", "Dead loaders give their metaspace back at each full collection.")
                        .set(RELEASE, "true"),
                watched(Preset.CLASSROOM, "The leak, paced to be watched for a minute.")
                        .showingTheHolder(),
                new Preset(Preset.ORIGINAL, "The leak, on the JVM's own choice of collector and heap."));
    }

    private static Preset watched(String name, String help) {
        return new Preset(name, help).collector(Collector.SERIAL).heap("128m").watchedAt(10);
    }

    @Override
    public List<Phase> phases() {
        return List.of(DEPLOY);
    }

    @Override
    public Set<Library> libraries() {
        return Set.of(Library.ASM);
    }

    @Override
    public long heapNeed(Values values, ObjectLayout layout) {
        long heapPerClass = 400;
        return (values.get(RELEASE) ? 1 : values.get(DEPLOYMENTS)) * values.get(CLASSES) * heapPerClass + 2 * Unit.MIB;
    }

    @Override
    public void run(Context context) throws ReflectiveOperationException {
        long deployments = context.values().get(DEPLOYMENTS);
        long classes = context.values().get(CLASSES);
        LISTENERS.clear();
        ClassLoadingMXBean loading = ManagementFactory.getClassLoadingMXBean();
        context.begin(DEPLOY, (double) deployments);
        for (long deployment = 0; deployment < deployments; deployment++) {
            if (context.values().get(RELEASE)) {
                LISTENERS.clear();
            }
            ClassFactory loader = new ClassFactory();
            for (long loaded = 0; loaded < classes; loaded++) {
                Class<?> copy = RingClass.define(loader);
                if (loaded == 0) {
                    LISTENERS.add(copy.getConstructor().newInstance());
                }
                context.advance(1.0 / (double) classes);
            }
        }
        context.report().figure("loadersKept", "Loaders kept alive", LISTENERS.size(), Unit.COUNT);
        context.report()
                .figure("classesUnloaded", "Classes unloaded", (double) loading.getUnloadedClassCount(), Unit.COUNT);
    }
}
