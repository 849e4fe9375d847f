package gcworkbench.store.format;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import gcworkbench.model.run.Annotations;
import gcworkbench.model.run.Digests;
import gcworkbench.model.run.Ending;
import gcworkbench.model.run.Mark;
import gcworkbench.model.run.Origin;
import gcworkbench.model.run.Outcome;
import gcworkbench.model.run.RunInfo;
import gcworkbench.model.run.ScenarioLabels;
import gcworkbench.read.input.UnreadableFileException;
import gcworkbench.workload.Description;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The content of run.json. The names of the fields are the file format. */
public record StoredRun(
        @Nullable StoredSpec spec,
        @Nullable StoredLabels wording,
        @Nullable List<String> command,
        @Nullable StoredWatch watched,
        String started,
        @Nullable String system,
        @Nullable List<String> ignoredVariables,
        @Nullable String jvmDigest,
        @Nullable String codeDigest,
        @Nullable StoredEnding ending,
        StoredAnnotations annotations) {

    private static final String NOTE = "NOTE";

    /** A watched JVM has this instead of the fields that say how a JVM was started. */
    record StoredWatch(String title, @Nullable Long pid, double sampleSeconds) {}

    record StoredLabels(String title, String unit, String units, String subject) {}

    record StoredEnding(
            String outcome,
            String sentence,
            String lastWords,
            @Nullable Integer exitCode) {}

    record StoredAnnotations(String name, String comment, List<StoredNote> notes) {}

    record StoredNote(double time, String kind, String text) {}

    public static byte[] bytes(RunInfo info) {
        StoredEnding ending = info.ending()
                .map(end -> new StoredEnding(end.outcome().id(), end.sentence(), end.errorOutput(), end.exitCode()))
                .orElse(null);
        if (info.origin() instanceof Origin.Watched jvm) {
            StoredWatch watched = new StoredWatch(jvm.title(), jvm.pid().orElse(null), jvm.sampleSeconds());
            return Json.bytes(new StoredRun(
                    null,
                    null,
                    null,
                    watched,
                    jvm.started().toString(),
                    null,
                    null,
                    null,
                    null,
                    ending,
                    stored(info.annotations())));
        }
        Origin.Launched run = info.launch().orElseThrow();
        ScenarioLabels labels = run.labels();
        return Json.bytes(new StoredRun(
                StoredSpec.of(run.spec()),
                new StoredLabels(
                        labels.title(),
                        labels.unit(),
                        labels.units(),
                        labels.subject().name()),
                run.command(),
                null,
                run.started().toString(),
                run.system(),
                run.ignoredVariables(),
                run.digests().jvm(),
                run.digests().code(),
                ending,
                stored(info.annotations())));
    }

    private static StoredAnnotations stored(Annotations annotations) {
        return new StoredAnnotations(
                annotations.name(),
                annotations.comment(),
                annotations.notes().stream()
                        .map(note -> new StoredNote(note.time(), NOTE, note.text()))
                        .toList());
    }

    /** The text of a run.json that has been read, with other annotations. */
    public static byte[] withAnnotations(String text, Annotations annotations) {
        return Json.withField(text, "annotations", stored(annotations));
    }

    /** {@code file} is the one to name in a refusal. */
    public static RunInfo read(String text, Path file) throws UnreadableFileException {
        return Json.read(text, file, StoredRun.class, StoredRun::toModel);
    }

    private Origin origin() {
        if (watched != null) {
            return new Origin.Watched(
                    requireNonNull(watched.title()),
                    Optional.ofNullable(watched.pid()),
                    Instant.parse(started),
                    watched.sampleSeconds());
        }
        ScenarioLabels labels = new ScenarioLabels(
                requireNonNull(requireNonNull(wording).title()),
                requireNonNull(wording.unit()),
                requireNonNull(wording.units()),
                Description.Subject.valueOf(wording.subject()));
        return new Origin.Launched(
                requireNonNull(spec).toModel(),
                labels,
                requireNonNull(command),
                Instant.parse(started),
                requireNonNull(system),
                requireNonNull(ignoredVariables),
                new Digests(requireNonNullElse(jvmDigest, ""), requireNonNullElse(codeDigest, "")));
    }

    private RunInfo toModel() {
        return new RunInfo(
                origin(),
                Optional.ofNullable(ending)
                        .map(end ->
                                new Ending(outcome(end.outcome()), end.sentence(), end.lastWords(), end.exitCode())),
                new Annotations(
                        annotations.name(),
                        annotations.comment(),
                        annotations.notes().stream()
                                .map(note -> new Mark(note.time(), Mark.Kind.NOTE, note.text()))
                                .toList()));
    }

    private static Outcome outcome(String id) {
        return Arrays.stream(Outcome.values())
                .filter(known -> known.id().equals(id))
                .findFirst()
                .orElseThrow();
    }
}
