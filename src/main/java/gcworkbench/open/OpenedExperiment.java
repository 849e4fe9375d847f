package gcworkbench.open;

import gcworkbench.experiment.Comparison;

/** An experiment from its folder, as far as it got. */
public record OpenedExperiment(String title, Comparison comparison) implements Opened {}
