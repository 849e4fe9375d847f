package gcworkbench.experiment.setup;

import gcworkbench.store.format.ExperimentIndex;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a variant is called: the settings that set it apart from the others.
 *
 * @param suffix tells it from a variant with the same settings, such as " #2"
 */
public record Label(List<Setting> settings, String suffix) {
    public static final Label NONE = new Label(List.of(), "");

    private static final String SEPARATOR = " · ";

    public static Label of(String name) {
        return NONE.with(Setting.plain(name));
    }

    public Label with(Setting setting) {
        return new Label(Stream.concat(settings.stream(), Stream.of(setting)).toList(), suffix);
    }

    public Label withSuffix(String more) {
        return new Label(settings, suffix + more);
    }

    public Label without(Setting.Kind kind) {
        return new Label(settings.stream().filter(each -> each.kind() != kind).toList(), "");
    }

    public Label map(UnaryOperator<Setting> change) {
        return new Label(settings.stream().map(change).toList(), suffix);
    }

    public String text() {
        return settings.stream().map(Setting::labelText).collect(Collectors.joining(SEPARATOR)) + suffix;
    }

    /** Numbers the second and later labels that read the same. */
    public static List<Label> distinct(List<Label> labels) {
        Map<String, Integer> uses = new HashMap<>();
        List<Label> distinct = new ArrayList<>();
        for (Label label : labels) {
            Label numbered = label;
            while (uses.putIfAbsent(numbered.text(), 1) != null) {
                numbered = label.withSuffix(" #" + uses.merge(label.text(), 1, Integer::sum));
            }
            distinct.add(numbered);
        }
        return distinct;
    }

    public ExperimentIndex.StoredLabel stored() {
        return new ExperimentIndex.StoredLabel(
                settings.stream()
                        .map(each ->
                                new ExperimentIndex.StoredSetting(each.kind().name(), each.name(), each.value()))
                        .toList(),
                suffix);
    }

    /** Version 1.0.0 stored only the text. */
    public static Label read(ExperimentIndex.@Nullable StoredLabel stored, String text) {
        if (stored == null) {
            String bare = text.replaceFirst("( #\\d+| again)$", "");
            return new Label(
                    Arrays.stream(bare.split(SEPARATOR)).map(Label::oldSetting).toList(),
                    text.substring(bare.length()));
        }
        return new Label(
                stored.settings().stream()
                        .map(each -> new Setting(kindNamed(each.kind()), each.name(), each.value()))
                        .toList(),
                stored.suffix());
    }

    private static Setting oldSetting(String part) {
        if (part.startsWith("JDK ")) {
            return new Setting(Setting.Kind.JDK, "", part.substring("JDK ".length()));
        } else if (part.matches("(?i)[\\d.,]+ ?[kmgt](i?b)?")) {
            return new Setting(Setting.Kind.HEAP, "", part);
        }
        return new Setting(part.matches("\\w[\\w =.,%-]*") ? Setting.Kind.PLAIN : Setting.Kind.FLAGS, "", part);
    }

    private static Setting.Kind kindNamed(String name) {
        return Arrays.stream(Setting.Kind.values())
                .filter(kind -> kind.name().equals(name))
                .findFirst()
                .orElse(Setting.Kind.OUTPUT);
    }
}
