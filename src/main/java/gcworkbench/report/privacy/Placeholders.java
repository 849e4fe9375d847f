package gcworkbench.report.privacy;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Puts placeholders where the user has not included a value, and remembers what they stand for. */
final class Placeholders {
    private static final Pattern ANY = Pattern.compile("<(?:hidden|folder|program)(?:-\\d+)?>");

    /** A path that ends otherwise may end in the name of a folder. */
    private static final Pattern FILE_NAME = Pattern.compile(
            "(?i)\\*|[^/\\\\]*\\.(jar|war|jmod|java|class|zip|so|dll|dylib|cpp|hpp|log|txt|jfr|jfc|hprof|jsa|aot|xml|json"
                    + "|properties|args|options|gcrun|gz)");

    private static final Pattern BARE_NAME = Pattern.compile("[\\p{L}\\d_%+. *-]+");

    private final Privacy privacy;
    private final Map<PrivateItem, Set<String>> hidden = new LinkedHashMap<>();
    private final Map<PrivateItem, Set<String>> shown = new LinkedHashMap<>();

    /** For each place, such as a property, the values that it had. */
    private final Map<String, Map<String, Integer>> numbers = new LinkedHashMap<>();

    private boolean numbered;

    Placeholders(Privacy privacy) {
        this.privacy = privacy;
    }

    static boolean standIn(String text) {
        return text.contains("<") && ANY.matcher(text).find();
    }

    /** From now on, a place that has had several values gets a numbered placeholder for each. */
    void startNumbering() {
        numbered = true;
    }

    /** Whether the item has to be replaced. Either way it is remembered. */
    boolean hides(PrivateItem item, String value) {
        boolean hides = !privacy.includes(item);
        Set<String> values = (hides ? hidden : shown).computeIfAbsent(item, any -> new LinkedHashSet<>());
        // Dialogs show only the first few, and a log may name a million threads.
        if (values.size() < 10 && !value.isEmpty()) {
            values.add(value);
        }
        return hides;
    }

    String value(PrivateItem item, String value) {
        return hides(item, value) ? placeholder("hidden", item.label(), value) : value;
    }

    /** A file's own name stays. {@code place} tells which paths are compared with each other. */
    String path(String place, String path) {
        int cut = Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\'));
        String name = path.substring(cut + 1);
        boolean isFile =
                BARE_NAME.matcher(name).matches() && FILE_NAME.matcher(name).matches();
        if (path.isEmpty() || path.equals(".") || (isFile && (cut < 0 || path.equals("./" + name)))) {
            return path;
        }
        String folder = isFile ? path.substring(0, cut) : path;
        return hides(PrivateItem.FOLDERS, folder)
                ? placeholder("folder", place, folder) + (isFile ? "/" + name : "")
                : path;
    }

    private String placeholder(String word, String place, String value) {
        Map<String, Integer> known = numbers.computeIfAbsent(place, any -> new LinkedHashMap<>());
        int number = known.computeIfAbsent(value, any -> known.size() + 1);
        return "<" + word + (numbered && known.size() > 1 ? "-" + number : "") + ">";
    }

    Map<PrivateItem, List<String>> hidden() {
        Map<PrivateItem, List<String>> copy = new LinkedHashMap<>();
        hidden.forEach((item, values) -> copy.put(item, new ArrayList<>(values)));
        return copy;
    }

    List<PrivateItem> shown() {
        return List.copyOf(shown.keySet());
    }
}
