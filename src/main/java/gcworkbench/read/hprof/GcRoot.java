package gcworkbench.read.hprof;

import java.util.Optional;

/**
 * An object that the JVM itself keeps alive.
 *
 * @param thread for a local variable, the thread whose stack holds it; otherwise {@link HeapGraph#NONE}
 * @param depth how many frames lie above the local variable's
 */
public record GcRoot(int object, Kind kind, int thread, int depth, Optional<Frame> frame) {
    /** Why an object is a root. */
    public enum Kind {
        THREAD,
        LOCAL_VARIABLE,
        JNI_GLOBAL,
        OTHER
    }

    /** A method on a thread's stack. The line is not positive where it is unknown. */
    public record Frame(String className, String method, int line) {}
}
