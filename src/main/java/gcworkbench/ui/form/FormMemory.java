package gcworkbench.ui.form;

import static java.util.Objects.requireNonNull;

import gcworkbench.model.setup.Catalogue;
import gcworkbench.plan.RunInput;
import gcworkbench.store.Home;
import java.util.HashMap;
import java.util.Map;

/** The form's last values for each scenario, and the scenario that it last showed. */
public record FormMemory(String scenario, Map<String, RunInput> drafts) {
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

    RunInput runInput(String id) {
        RunInput remembered = drafts.get(id);
        return remembered != null && remembered.scenario().equals(id) ? remembered : RunInput.first(id);
    }

    public FormMemory with(RunInput runInput) {
        Map<String, RunInput> changed = new HashMap<>(drafts);
        changed.put(runInput.scenario(), runInput);
        return new FormMemory(runInput.scenario(), changed);
    }
}
