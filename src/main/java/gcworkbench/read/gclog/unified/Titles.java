package gcworkbench.read.gclog.unified;

import gcworkbench.model.RecordingWriter;
import gcworkbench.model.gc.GcCause;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.read.gclog.text.Cursor;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes out the kind, name and cause of an event from the words that the log gives it. */
final class Titles {
    private static final Pattern BRACKETED = Pattern.compile("\\(((?:[^()]|\\(\\))*+)\\)");

    /** A damaged log could have new words in every line. */
    private static final int MAX_WORDS_TRIED = 200;

    private final RecordingWriter writer;
    private final Map<String, GcEvent.Title> byWords = new HashMap<>();
    private final Map<GcEvent.Title, GcEvent.Title> shared = new HashMap<>();
    private final Set<String> tried = new HashSet<>();
    private char[] lastWords = new char[0];
    private GcEvent.@Nullable Title last;
    private String trigger = "";
    private GcCause triggerCause = GcCause.OTHER;

    Titles(RecordingWriter writer) {
        this.writer = writer;
    }

    /** From such as "Young (Normal) (G1 Evacuation Pause)", which reaches from the cursor to {@code end}. */
    GcEvent.Title pause(Cursor line, int end) {
        // Most pauses are called what the last one was, and so need no string.
        if (last == null || !line.isUpTo(end, lastWords)) {
            String words = line.textUpTo(end);
            lastWords = words.toCharArray();
            last = byWords.computeIfAbsent(words.strip(), this::readPause);
        }
        return last.kind() == GcEvent.Kind.FULL ? triggered(last) : last;
    }

    GcEvent.Title with(GcEvent.Title title, GcEvent.Trait trait) {
        Set<GcEvent.Trait> traits = EnumSet.of(trait);
        traits.addAll(title.traits());
        return share(
                new GcEvent.Title(title.kind(), title.name(), title.cause(), title.causeText(), Set.copyOf(traits)));
    }

    GcEvent.Title other(GcEvent.Kind kind, String name, String cause) {
        GcEvent.Title title = byWords.computeIfAbsent(
                name + '\n' + cause,
                key -> new GcEvent.Title(
                        kind,
                        name,
                        GcCause.named(kind == GcEvent.Kind.STALL ? name : cause),
                        cause,
                        name.matches("Minor.*|.*Young.*") ? Set.of(GcEvent.Trait.YOUNG_ONLY) : Set.of()));
        return kind == GcEvent.Kind.CONCURRENT ? triggered(title) : title;
    }

    /** Shenandoah gives the cause on a line of its own, before the collection. The message is what follows "Trigger". */
    void readTrigger(Cursor line) {
        if (!line.skipPast(": ")) {
            return;
        }
        triggerCause = GcCause.ALLOCATION;
        if (line.skipPast("request (")) {
            trigger = line.textUpTo(line.end() - 1);
            triggerCause = GcCause.named(trigger);
        } else if (line.startsWith("Handle ")) {
            trigger = "Allocation Failure";
        } else if (line.startsWith("Free ") || line.startsWith("Allocated since")) {
            trigger = "Low Free Space";
        } else if (line.startsWith("Average GC time")) {
            trigger = "Allocation Rate";
        } else {
            trigger = line.textUpTo(line.end()).split(" ?[\\d(,:]", 2)[0];
            boolean routine = trigger.equals("Learning") || trigger.startsWith("Time since last GC");
            triggerCause = routine ? GcCause.ROUTINE : GcCause.named(trigger);
        }
    }

    private GcEvent.Title triggered(GcEvent.Title title) {
        return trigger.isEmpty() || !title.causeText().isEmpty()
                ? title
                : share(new GcEvent.Title(title.kind(), title.name(), triggerCause, trigger, title.traits()));
    }

    private GcEvent.Title share(GcEvent.Title title) {
        return shared.computeIfAbsent(title, same -> same);
    }

    boolean needsCollector() {
        return tried.size() < MAX_WORDS_TRIED
                && writer.recording().jvm().collector().isEmpty();
    }

    /** Takes the name of a pause, a phase or an operation, in case only one collector has it. */
    void noteWords(String words) {
        if (needsCollector() && tried.add(words)) {
            CollectorWords.thatSays(words).ifPresent(writer::setCollector);
        }
    }

    private GcEvent.Title readPause(String words) {
        noteWords(words);
        String head = words.split(" \\(", 2)[0];
        List<String> details = new ArrayList<>(
                BRACKETED.matcher(words).results().map(match -> match.group(1)).toList());
        Set<GcEvent.Trait> traits = traits(details);
        details.removeIf(detail -> detail.startsWith("Evacuation Failure"));
        GcEvent.Kind kind = switch (head) {
            case "Young", "Mixed" ->
                head.equals("Mixed") || details.contains("Mixed") ? GcEvent.Kind.MIXED : GcEvent.Kind.YOUNG;
            case "Full" -> GcEvent.Kind.FULL;
            case "Degenerated GC" -> GcEvent.Kind.DEGENERATED;
            // On JDK 9 and 10, G1 calls a young collection that starts a cycle so, and gives it a cause.
            case "Initial Mark" -> details.isEmpty() ? GcEvent.Kind.CYCLE_PAUSE : GcEvent.Kind.YOUNG;
            default -> GcEvent.Kind.CYCLE_PAUSE;
        };
        if (kind == GcEvent.Kind.CYCLE_PAUSE) {
            return new GcEvent.Title(kind, head, GcCause.OTHER, "", traits);
        }
        String cause = details.isEmpty() ? "" : details.remove(details.size() - 1);
        details.remove("Normal");
        String name = kind == GcEvent.Kind.MIXED
                ? "Mixed"
                : head + details.stream().map(detail -> " (" + detail + ")").collect(Collectors.joining());
        // A cycle degenerates only when an allocation has failed. Its bracket tells how far it had got.
        GcCause typed = kind == GcEvent.Kind.DEGENERATED ? GcCause.ALLOCATION : GcCause.named(cause);
        return new GcEvent.Title(kind, name, typed, cause, traits);
    }

    private static Set<GcEvent.Trait> traits(List<String> details) {
        Set<GcEvent.Trait> traits = EnumSet.noneOf(GcEvent.Trait.class);
        for (String detail : details) {
            if (detail.startsWith("Evacuation Failure") && detail.contains("Pinned")) {
                traits.add(GcEvent.Trait.PINNED);
            }
            if (detail.startsWith("Evacuation Failure") && !detail.endsWith(": Pinned")) {
                traits.add(GcEvent.Trait.EVACUATION_FAILED);
            }
            if (detail.equals("Metadata GC Clear Soft References")) {
                traits.add(GcEvent.Trait.LAST_RESORT);
            }
        }
        return Set.copyOf(traits);
    }
}
