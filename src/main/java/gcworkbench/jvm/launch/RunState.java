package gcworkbench.jvm.launch;

/** Where a run stands. It moves among the first three states until it reaches one of the last three, and then stays there. */
enum RunState {
    /** The JVM has not answered yet. */
    STARTING,
    ANSWERING,
    NOT_ANSWERING,
    STOPPED_BY_USER,
    /** Its duration is over. */
    STOPPED_AT_LIMIT,
    /** The workbench could not connect to the JVM, and so has killed it. */
    UNREACHABLE;

    boolean isStopped() {
        return this == STOPPED_BY_USER || this == STOPPED_AT_LIMIT;
    }

    RunState moveTo(RunState next) {
        return isStopped() || this == UNREACHABLE ? this : next;
    }
}
