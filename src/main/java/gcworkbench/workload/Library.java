package gcworkbench.workload;

/** A library that a scenario needs on the child's class path. */
public enum Library {
    ASM,
    JNA
}
