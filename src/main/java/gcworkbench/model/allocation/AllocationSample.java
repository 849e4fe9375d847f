package gcworkbench.model.allocation;

/** Bytes that a thread allocated at about one time, and a stack that stands for them. */
public record AllocationSample(double time, AllocationStack stack, String thread, double bytes, Kind kind) {
    /** What the bytes are. */
    public enum Kind {
        /** Many objects, of which the stack allocated one. The larger a site's share, the likelier it is that one. */
        SAMPLED,
        /** One object, too large for what was left of its thread's allocation buffer (TLAB). */
        SINGLE_OBJECT,
        /** A buffer of which the thread used an unknown part. The bytes are an upper limit, and count for no site. */
        UNATTRIBUTED
    }
}
