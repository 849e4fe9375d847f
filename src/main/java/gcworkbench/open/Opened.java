package gcworkbench.open;

/** What a file or a folder turned out to hold. */
public sealed interface Opened permits OpenedRecording, OpenedExperiment {}
