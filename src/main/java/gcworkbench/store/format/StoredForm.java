package gcworkbench.store.format;

import static java.util.Objects.requireNonNull;

import java.util.Map;

/** The content of settings/form.json. The names of the fields are the file format. */
public record StoredForm(String scenario, Map<String, Draft> drafts) {
    public static final String NAME = "form";

    /** What was last typed for one scenario. */
    public record Draft(String scenario, String preset, Map<String, String> texts) {
        public Draft {
            requireNonNull(scenario);
            requireNonNull(preset);
            texts = Map.copyOf(texts);
        }
    }

    public StoredForm {
        requireNonNull(scenario);
        drafts = Map.copyOf(drafts);
    }
}
