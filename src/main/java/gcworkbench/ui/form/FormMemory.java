package gcworkbench.ui.form;

import static java.util.Objects.requireNonNull;

import gcworkbench.model.setup.Catalogue;
import gcworkbench.plan.RunInput;
import gcworkbench.store.Home;
import gcworkbench.store.format.StoredForm;
import java.util.HashMap;
import java.util.Map;

/** The form's last values for each scenario, and the scenario that it last showed. */
public record FormMemory(String scenario, Map<String, RunInput> drafts) {
    public FormMemory {
        requireNonNull(scenario);
        drafts = Map.copyOf(drafts);
    }

    /** Reads a file. */
    public static FormMemory load(Home home) {
        return home.loadSetting(StoredForm.NAME, StoredForm.class)
                .map(FormMemory::of)
                .filter(memory -> Catalogue.descriptions().stream()
                        .anyMatch(known -> known.id().equals(memory.scenario())))
                .orElseGet(() -> new FormMemory(Catalogue.descriptions().get(0).id(), Map.of()));
    }

    private static FormMemory of(StoredForm stored) {
        Map<String, RunInput> drafts = new HashMap<>();
        stored.drafts()
                .forEach((id, draft) -> drafts.put(id, new RunInput(draft.scenario(), draft.preset(), draft.texts())));
        return new FormMemory(stored.scenario(), drafts);
    }

    public StoredForm stored() {
        Map<String, StoredForm.Draft> stored = new HashMap<>();
        drafts.forEach(
                (id, input) -> stored.put(id, new StoredForm.Draft(input.scenario(), input.preset(), input.texts())));
        return new StoredForm(scenario, stored);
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
