package gcworkbench.jvm;

/** What can be asked of a live JVM whatever it runs. Any thread may call these methods, and none of them blocks. */
public interface Diagnostics {
    /** Asks for a full collection. */
    void collect();
}
