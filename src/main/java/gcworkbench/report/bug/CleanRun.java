package gcworkbench.report.bug;

import gcworkbench.jvm.launch.SourceProgram;
import gcworkbench.model.run.Annotations;
import gcworkbench.model.run.Ending;
import gcworkbench.model.run.Mark;
import gcworkbench.model.run.Origin;
import gcworkbench.model.run.RunInfo;
import gcworkbench.model.setup.Jdk;
import gcworkbench.model.setup.JvmSetup;
import gcworkbench.model.setup.Program;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.protocol.Protocol;
import gcworkbench.store.format.StoredRun;
import gcworkbench.store.run.RunFiles;
import gcworkbench.store.run.ZipWriter;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import jdk.jfr.consumer.RecordingFile;

/** Writes a copy of a run that tells nothing of the person who made it, and keeps a list of what that cost. */
final class CleanRun {
    static final String WITHHELD = "<withheld>";

    /** In a crash report, what follows these is memory, libraries, paths and the environment. */
    private static final Pattern END_OF_CRASH_SUMMARY =
            Pattern.compile("Registers:.*|Register to memory.*|-+ +P R O C E S S.*");

    private final RunFiles files;
    private final RunInfo info;
    private final Origin.Launched launch;
    private final Scrubber scrubber;
    private final boolean withholdsProgram;
    private final List<String> omissions = new ArrayList<>();

    CleanRun(RunFiles files, RunInfo info, Scrubber scrubber, boolean includeProgram) {
        this.files = files;
        this.info = info;
        launch = info.launch().orElseThrow();
        this.scrubber = scrubber;
        withholdsProgram = launch.spec().isProgram() && !includeProgram;
    }

    /** A sentence for each thing that {@link #write} left out. */
    List<String> omissions() {
        return omissions;
    }

    void write(Path target) throws IOException {
        if (withholdsProgram) {
            omissions.add(
                    "The program's own files, arguments and output are left out, since including them was not asked for.");
        }
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(target));
                ZipWriter zip = new ZipWriter(out)) {
            zip.add(RunFiles.INFO, StoredRun.bytes(cleanInfo()));
            for (String name : files.list().keySet()) {
                if (!name.equals(RunFiles.INFO) && !name.startsWith(SourceProgram.CLASSES)) {
                    add(zip, name);
                }
            }
        }
    }

    private void add(ZipWriter zip, String name) throws IOException {
        boolean isCrashReport = name.matches("hs_err_pid\\d+\\.log");
        if (withholdsProgram && (isCrashReport || name.equals(RunFiles.OUTPUT))) {
            if (isCrashReport) {
                omissions.add(name + " is left out, since it names the program's arguments and code.");
            }
        } else if (name.equals(RunFiles.SAMPLES)
                || (name.equals(scrubber.clean(name)) && name.endsWith(".jfr") && holdsOnlyGcEvents(name))) {
            zip.copy(name, files);
        } else if (isCrashReport
                || List.of(RunFiles.GC_LOG, RunFiles.OUTPUT, Protocol.JOURNAL_FILE)
                        .contains(name)) {
            try (InputStream in = files.open(name)) {
                zip.add(
                        name,
                        out -> scrubber.copy(
                                in, out, isCrashReport ? END_OF_CRASH_SUMMARY.asMatchPredicate() : line -> false));
            }
            if (isCrashReport) {
                omissions.add(
                        name
                                + " is cut after the crashing thread's stack: the rest holds memory contents and the environment.");
            }
        } else {
            omissions.add(scrubber.clean(name) + " is left out, since it cannot be cleaned.");
        }
    }

    /** Any other event may hold text, such as an environment variable, in a binary form that cannot be edited. */
    private boolean holdsOnlyGcEvents(String name) throws IOException {
        Path copy = Files.createTempFile("gc-workbench", ".jfr");
        try (InputStream in = files.open(name)) {
            Files.copy(in, copy, StandardCopyOption.REPLACE_EXISTING);
            try (RecordingFile recording = new RecordingFile(copy)) {
                while (recording.hasMoreEvents()) {
                    if (!recording.readEvent().getEventType().getName().startsWith("jdk.Evacuation")) {
                        return false;
                    }
                }
                return true;
            } catch (IOException | RuntimeException e) {
                return false;
            }
        } finally {
            Files.delete(copy);
        }
    }

    private RunInfo cleanInfo() {
        RunSpec spec = launch.spec();
        JvmSetup jvm = spec.jvm();
        Jdk jdk = jvm.jdk();
        Program program = spec.program().orElse(null);
        Ending ending = info.ending().orElse(null);
        Annotations annotations = info.annotations();
        return new RunInfo(
                new Origin.Launched(
                        new RunSpec(
                                spec.scenario(),
                                spec.preset(),
                                spec.values(),
                                Optional.ofNullable(
                                        program == null
                                                ? null
                                                : new Program(
                                                        withholdsProgram
                                                                ? List.of(WITHHELD)
                                                                : scrubber.clean(program.arguments()),
                                                        ".")),
                                new JvmSetup(
                                        new Jdk(
                                                "<jdk>",
                                                jdk.vendor(),
                                                jdk.version(),
                                                jdk.collectors(),
                                                jdk.experimental()),
                                        jvm.collector(),
                                        jvm.heapBytes(),
                                        scrubber.clean(jvm.flags())),
                                spec.speed(),
                                spec.checkpoints(),
                                spec.options(),
                                spec.limitSeconds()),
                        launch.labels(),
                        cleanCommand(),
                        launch.started(),
                        scrubber.clean(launch.system()),
                        List.of()),
                Optional.ofNullable(
                        ending == null
                                ? null
                                : new Ending(
                                        ending.outcome(),
                                        scrubber.clean(
                                                program != null && withholdsProgram
                                                        ? ending.sentence().replace(program.mainName(), WITHHELD)
                                                        : ending.sentence()),
                                        withholdsProgram ? "" : scrubber.clean(ending.errorOutput()),
                                        ending.exitCode())),
                new Annotations(
                        scrubber.clean(annotations.name()),
                        scrubber.clean(annotations.comment()),
                        annotations.notes().stream()
                                .map(note -> new Mark(note.time(), note.kind(), scrubber.clean(note.text())))
                                .toList()));
    }

    private List<String> cleanCommand() {
        List<String> command = new ArrayList<>(List.of("java"));
        if (withholdsProgram) {
            command.addAll(launch.spec().jvm().allFlags());
            command.add(WITHHELD);
        } else {
            launch.command().stream().skip(1).forEach(command::add);
        }
        return scrubber.clean(command);
    }
}
