package gcworkbench.model.run;

import gcworkbench.workload.Description;

/** The scenario's own words, kept with the run so that it can be shown without that scenario. */
public record ScenarioLabels(String title, String unit, String units, Description.Subject subject) {}
