package gcworkbench.store.format;

import static java.util.Objects.requireNonNull;

import gcworkbench.model.PlainText;
import gcworkbench.model.dump.HeapSummary;
import gcworkbench.model.dump.Holder;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A heap dump's summary as JSON has it. The components' names are part of the file format. */
public record StoredHeapSummary(
        long takenEpochMillis,
        long objects,
        long bytes,
        long otherBytes,
        int headerBytes,
        int referenceBytes,
        List<StoredHolder> holders,
        List<StoredClass> classes,
        Map<String, Long> retainedById) {
    record StoredHolder(
            String id,
            String name,
            String contents,
            long retainedBytes,
            int classLoaders,
            String thread,
            List<StoredStep> path,
            List<StoredPart> parts) {
        static StoredHolder of(Holder holder) {
            return new StoredHolder(
                    holder.id(),
                    holder.name(),
                    holder.contents(),
                    holder.retainedBytes(),
                    holder.classLoaders(),
                    holder.thread(),
                    holder.path().stream()
                            .map(step -> new StoredStep(
                                    step.reference(), step.object(), step.retainedBytes(), step.isHolder()))
                            .toList(),
                    StoredPart.of(holder.parts()));
        }

        Holder toModel() {
            return new Holder(
                    text(id),
                    text(name),
                    text(contents),
                    retainedBytes,
                    classLoaders,
                    text(thread),
                    path.stream()
                            .map(step -> new Holder.Step(
                                    text(step.reference()), text(step.object()), step.retainedBytes(), step.holder()))
                            .toList(),
                    StoredPart.toModel(parts));
        }
    }

    record StoredStep(String reference, String object, long retainedBytes, boolean holder) {}

    record StoredPart(String reference, String name, long count, long retainedBytes, List<StoredPart> parts) {
        static List<StoredPart> of(List<Holder.Part> parts) {
            return parts.stream()
                    .map(part -> new StoredPart(
                            part.reference(), part.className(), part.count(), part.retainedBytes(), of(part.parts())))
                    .toList();
        }

        static List<Holder.Part> toModel(List<StoredPart> parts) {
            return parts.stream()
                    .map(part -> new Holder.Part(
                            text(part.reference), text(part.name), part.count, part.retainedBytes, toModel(part.parts)))
                    .toList();
        }
    }

    record StoredClass(String name, long count, long shallowBytes, long retainedBytes) {}

    public static StoredHeapSummary of(HeapSummary summary) {
        return new StoredHeapSummary(
                summary.taken().toEpochMilli(),
                summary.objects(),
                summary.bytes(),
                summary.otherBytes(),
                summary.headerBytes(),
                summary.referenceBytes(),
                summary.holders().stream().map(StoredHolder::of).toList(),
                summary.classes().stream()
                        .map(type ->
                                new StoredClass(type.name(), type.count(), type.shallowBytes(), type.retainedBytes()))
                        .toList(),
                new TreeMap<>(summary.retainedById()));
    }

    /** Throws some {@link RuntimeException} if a part is missing. */
    public HeapSummary toModel() {
        return new HeapSummary(
                Instant.ofEpochMilli(takenEpochMillis),
                objects,
                bytes,
                otherBytes,
                headerBytes,
                referenceBytes,
                holders.stream().map(StoredHolder::toModel).toList(),
                classes.stream()
                        .map(type -> new HeapSummary.ClassTotal(
                                text(type.name()), type.count(), type.shallowBytes(), type.retainedBytes()))
                        .toList(),
                retainedById);
    }

    /** Text from a file must not reach a terminal as escape sequences. */
    static String text(String stored) {
        return PlainText.oneLine(requireNonNull(stored));
    }
}
