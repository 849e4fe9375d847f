package gcworkbench.read.gclog.unified;

import gcworkbench.model.gc.GcCause;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.read.gclog.text.Cursor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes out the kind, name and cause of an event from the words that the log gives it. */
final class Titles {
    private static final Pattern BRACKETED = Pattern.compile("\\(((?:[^()]|\\(\\))*+)\\)");

    private final Map<String, GcEvent.Title> known = new HashMap<>();
    private String lastWords = "";
    private GcEvent.@Nullable Title last;

    /** From such as "Young (Normal) (G1 Evacuation Pause)", which reaches from the cursor to {@code end}. */
    GcEvent.Title pause(Cursor line, int end, boolean toSpaceExhausted) {
        if (toSpaceExhausted) {
            return known.computeIfAbsent(line.textUpTo(end).strip() + " (Evacuation Failure)", Titles::readPause);
        }
        // Most pauses are called what the last one was, and so need no string.
        if (last == null || end - line.position() != lastWords.length() || !line.skip(lastWords)) {
            lastWords = line.textUpTo(end);
            last = known.computeIfAbsent(lastWords.strip(), Titles::readPause);
        }
        return last;
    }

    GcEvent.Title other(GcEvent.Kind kind, String name, String cause) {
        return known.computeIfAbsent(
                name + '\n' + cause,
                key -> new GcEvent.Title(
                        kind,
                        name,
                        GcCause.named(kind == GcEvent.Kind.STALL ? name : cause),
                        cause,
                        name.matches("Minor.*|.*Young.*") ? Set.of(GcEvent.Trait.YOUNG_ONLY) : Set.of()));
    }

    private static GcEvent.Title readPause(String words) {
        String head = words.split(" \\(", 2)[0];
        List<String> details = new ArrayList<>(
                BRACKETED.matcher(words).results().map(match -> match.group(1)).toList());
        GcEvent.Trait[] traits = details.removeIf(detail -> detail.startsWith("Evacuation Failure"))
                ? new GcEvent.Trait[] {GcEvent.Trait.EVACUATION_FAILED}
                : new GcEvent.Trait[0];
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
            return new GcEvent.Title(kind, head, "", traits);
        }
        String cause = details.isEmpty() ? "" : details.remove(details.size() - 1);
        details.remove("Normal");
        String name = kind == GcEvent.Kind.MIXED
                ? "Mixed"
                : head + details.stream().map(detail -> " (" + detail + ")").collect(Collectors.joining());
        return new GcEvent.Title(kind, name, cause, traits);
    }
}
