package gcworkbench.ui.form;

import static java.util.Objects.requireNonNull;

import gcworkbench.run.Catalogue;
import gcworkbench.run.Draft;
import gcworkbench.store.Home;
import java.util.HashMap;
import java.util.Map;

/** The form's last values for each scenario, and the scenario that it last showed. */
public record FormMemory(String scenario, Map<String, Draft> drafts) {
    public static final String SETTING = "form";

    public FormMemory {
        requireNonNull(scenario);
        drafts = Map.copyOf(drafts);
    }

    /** Reads a file. */
    public static FormMemory load(Home home) {
        return home.loadSetting(SETTING, FormMemory.class)
                .filter(memory -> Catalogue.descriptions().stream()
                        .anyMatch(known -> known.id().equals(memory.scenario())))
                .orElseGet(() -> new FormMemory(Catalogue.descriptions().get(0).id(), Map.of()));
    }

    Draft draft(String id) {
        Draft remembered = drafts.get(id);
        return remembered != null && remembered.scenario().equals(id) ? remembered : Draft.first(id);
    }

    public FormMemory with(Draft draft) {
        Map<String, Draft> changed = new HashMap<>(drafts);
        changed.put(draft.scenario(), draft);
        return new FormMemory(draft.scenario(), changed);
    }
}
