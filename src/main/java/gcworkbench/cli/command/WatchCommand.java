package gcworkbench.cli.command;

import static java.util.Objects.requireNonNullElse;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import gcworkbench.analysis.figures.Excerpt;
import gcworkbench.cli.json.RunJson;
import gcworkbench.cli.terminal.CtrlC;
import gcworkbench.cli.terminal.Streams;
import gcworkbench.experiment.gate.Gate;
import gcworkbench.jvm.AllocationControls;
import gcworkbench.jvm.LiveJvm;
import gcworkbench.jvm.dump.WatchedDump;
import gcworkbench.jvm.watch.WatchTarget;
import gcworkbench.jvm.watch.local.RunningJvm;
import gcworkbench.jvm.watch.local.RunningJvms;
import gcworkbench.jvm.watch.remote.RemoteFailure;
import gcworkbench.model.Recording;
import gcworkbench.model.run.Ending;
import gcworkbench.model.setup.RunOption;
import gcworkbench.model.setup.ShellWords;
import gcworkbench.open.OpenedRecording;
import gcworkbench.plan.RunLine;
import gcworkbench.product.Product;
import gcworkbench.protocol.Metric;
import gcworkbench.report.privacy.Privacy;
import gcworkbench.report.text.Summary;
import gcworkbench.services.Workbench;
import gcworkbench.store.run.RunArchive;
import gcworkbench.units.BadValueException;
import gcworkbench.units.Quantities;
import gcworkbench.workload.Check;
import gcworkbench.workload.Unit;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** Lists this user's JVMs, or records one that is running already, with no window. */
public record WatchCommand(Workbench workbench, Streams streams) implements Command {
    private static final String DURATION = "--duration";
    private static final String OUT = "--out";
    private static final String DUMP_HEAP = "--" + RunOption.DUMP_HEAP.id();
    private static final String ALLOCATIONS = "--" + RunOption.ALLOCATIONS.id();
    private static final long REFRESH_MILLIS = 250;

    @Override
    public CommandSpec spec(List<String> words) {
        return WatchOptions.addTo(
                Command.withJson(Command.describe("List your running JVMs, or watch one without disturbing it."))
                        .addPositional(RunLine.positional("TARGET", "A pid, HOST:PORT or a JMX URL. With none, lists."))
                        .addOption(RunLine.text(DURATION, "TIME", "Detach after so long, such as 90s or 10m."))
                        .addOption(RunLine.text(OUT, "FILE.gcrun", "Save the recording there too."))
                        .addOption(RunLine.toggle(
                                "Dump the heap after an OutOfMemoryError, or before detaching. That stops the JVM for up to about 12 s for each GiB.",
                                DUMP_HEAP))
                        .addOption(RunLine.toggle(
                                "Record the stacks that allocate, in a JVM on this machine. It says its cost first.",
                                ALLOCATIONS))
                        .addOption(FailIf.option()));
    }

    @Override
    public int run(ParseResult parsed) throws IOException {
        List<String> targets = parsed.matchedPositionalValue(0, List.of());
        boolean json = parsed.hasMatchedOption(JSON);
        if (targets.isEmpty() && parsed.matchedOptions().size() == (json ? 1 : 0)) {
            list(new RunningJvms().list(), json);
            return ExitCode.OK;
        } else if (targets.size() != 1) {
            throw new BadValueException("Name one JVM to watch: a pid, HOST:PORT or a JMX URL.");
        }
        Optional<Duration> duration = Command.option(parsed, DURATION).map(WatchCommand::duration);
        Optional<Path> out = Command.output(parsed, OUT);
        if (out.filter(file -> !file.toString().endsWith(RunArchive.EXTENSION)).isPresent()) {
            throw new BadValueException(
                    OUT + " saves the whole recording, and must end in " + RunArchive.EXTENSION + ".");
        }
        Gate gate = FailIf.read(parsed).forOneRun();
        WatchTarget target = WatchOptions.target(targets.get(0), parsed);
        for (String option : List.of(DUMP_HEAP, ALLOCATIONS)) {
            if (parsed.hasMatchedOption(option) && target instanceof WatchTarget.Remote) {
                throw new BadValueException(option + " needs a JVM on this machine, named by its pid.");
            }
        }
        LiveJvm jvm = start(target);
        Optional<CompletableFuture<Void>> dump = parsed.hasMatchedOption(DUMP_HEAP)
                ? Optional.of(WatchedDump.start(jvm, streams::printMessage))
                : Optional.empty();
        return CtrlC.guard(jvm::stop, () -> {
            duration.ifPresent(limit -> CompletableFuture.delayedExecutor(limit.toMillis(), TimeUnit.MILLISECONDS)
                    .execute(jvm::stop));
            streams.printMessage("Watching " + target.label()
                    + duration.map(limit -> " for " + Quantities.timeText(limit))
                            .orElse("") + ". Ctrl-C detaches.");
            offerEarlierLog(jvm.earlierLog());
            if (parsed.hasMatchedOption(ALLOCATIONS)) {
                recordAllocations(jvm);
            }
            showProgress(jvm);
            dump.ifPresent(CompletableFuture::join);
            new DumpOutput(streams).analyse(new OpenedRecording.Live(jvm));
            return report(jvm, json, out, gate);
        });
    }

    private static Duration duration(String text) {
        try {
            Duration duration = Quantities.time(text);
            if (duration.isZero() || duration.isNegative()) {
                throw new BadValueException("It must be more than 0.");
            }
            return duration;
        } catch (BadValueException e) {
            throw new BadValueException(DURATION + ": " + e.getMessage());
        }
    }

    private void list(List<RunningJvm> jvms, boolean json) {
        if (json) {
            JsonArray array = new JsonArray();
            for (RunningJvm jvm : jvms) {
                JsonObject object = new JsonObject();
                object.addProperty("pid", jvm.pid());
                object.addProperty("main", jvm.main());
                object.addProperty("version", jvm.version().orElse(null));
                array.add(object);
            }
            streams.print(array);
        } else if (jvms.isEmpty()) {
            streams.printMessage("No JVM of this user is running.");
        } else {
            String row = "%-8s %-"
                    + Math.max(
                            4,
                            jvms.stream()
                                    .mapToInt(jvm -> jvm.main().length())
                                    .max()
                                    .orElseThrow()) + "s  %s%n";
            streams.out().printf(Locale.ROOT, row, "PID", "Main", "Version");
            jvms.forEach(jvm -> streams.out()
                    .printf(
                            Locale.ROOT,
                            row,
                            jvm.pid(),
                            jvm.main(),
                            jvm.version().orElse(Unit.NOT_AVAILABLE)));
        }
    }

    private LiveJvm start(WatchTarget target) throws IOException {
        if (!(target instanceof WatchTarget.Remote remote)) {
            return workbench.watch(target);
        } else if (remote.login().lacksPassword()) {
            return workbench.watch(WatchOptions.completed(remote, streams.isTerminal()));
        }
        try {
            return workbench.watch(remote);
        } catch (RemoteFailure e) {
            if (e.kind() == RemoteFailure.Kind.LOGIN && remote.login().user().isEmpty()) {
                return workbench.watch(WatchOptions.completed(remote, streams.isTerminal()));
            }
            throw new IOException(remote.label() + " cannot be watched. " + e.getMessage(), e);
        }
    }

    private void offerEarlierLog(List<Path> files) {
        if (!files.isEmpty()) {
            List<String> command = new ArrayList<>(List.of(Product.COMMAND, "show"));
            files.forEach(file -> command.add(file.toString()));
            streams.printMessage("Its own GC log holds the time before now: " + ShellWords.join(command));
        }
    }

    /** The watch goes on without them if they cannot be had. */
    private void recordAllocations(LiveJvm jvm) {
        // Whether the JVM takes commands is known by its first sample.
        while (jvm.allocations().isEmpty()
                && jvm.recording().samples().size() == 0
                && !jvm.done().isDone()) {
            jvm.done()
                    .copy()
                    .completeOnTimeout(null, REFRESH_MILLIS / 10, TimeUnit.MILLISECONDS)
                    .join();
        }
        Optional<AllocationControls> controls = jvm.allocations().filter(any -> !jvm.isStopping());
        streams.printMessage(controls.map(AllocationControls::cost)
                .orElse("Allocations are not recorded, since the JVM takes no commands."));
        try {
            controls.ifPresent(recorder -> recorder.start().join());
        } catch (CompletionException e) {
            streams.printMessage(
                    String.valueOf(requireNonNullElse(e.getCause(), e).getMessage()));
        }
    }

    private void showProgress(LiveJvm jvm) {
        Recording recording = jvm.recording();
        while (jvm.done()
                        .copy()
                        .completeOnTimeout(null, REFRESH_MILLIS, TimeUnit.MILLISECONDS)
                        .join()
                == null) {
            streams.progress(Unit.SECONDS.format(recording.range().length()) + " · "
                    + (jvm.isAnswering()
                            ? "heap " + Unit.BYTES.format(recording.samples().latest(Metric.HEAP_USED))
                            : "not answering"));
        }
    }

    private int report(LiveJvm jvm, boolean json, Optional<Path> out, Gate gate) throws IOException {
        Recording recording = jvm.recording();
        Ending ending = jvm.done().join();
        List<Check> checks = FailIf.addTo(recording, gate.check(recording));
        if (json) {
            streams.print(RunJson.of(recording));
        } else {
            streams.out().print(Summary.text(Excerpt.whole(recording), Privacy.WHOLE));
        }
        if (ending.outcome().isFailure()) {
            streams.printMessage((ending.sentence() + " " + ending.errorOutput()).strip());
        }
        if (jvm.folder().isPresent()) {
            if (out.isPresent()) {
                new OpenedRecording.Live(jvm).saveAs(out.get());
            }
            streams.printMessage(
                    "The recording is in " + out.map(file -> file + ", and in ").orElse("")
                            + jvm.folder().get().path());
        }
        int checked = FailIf.report(checks, streams);
        return ending.outcome().isFailure() ? ExitCode.FAILED : checked;
    }
}
