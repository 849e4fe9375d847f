package gcworkbench.jvm.launch;

/** Where a child's input comes from, and who besides its folder gets its output. */
public record Terminal(Input input, ChildProcess.Output echo) {
    /** Where a program's standard input comes from. */
    public enum Input {
        /** Lines given to {@link LaunchedJvm#standardInput}. */
        TYPED,
        INHERITED,
        /** It is at its end from the start, so that an unattended run does not wait for a key. */
        NONE
    }

    public static Terminal silent(Input input) {
        return new Terminal(input, (bytes, count, isError) -> {});
    }
}
