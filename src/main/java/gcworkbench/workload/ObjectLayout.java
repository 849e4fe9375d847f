package gcworkbench.workload;

/** How large objects are in one JVM, for estimating the heap that a workload needs. */
public final class ObjectLayout {
    private final int headerBytes;
    private final int referenceBytes;

    public ObjectLayout(int headerBytes, int referenceBytes) {
        this.headerBytes = headerBytes;
        this.referenceBytes = referenceBytes;
    }

    public long object(int references, int primitiveBytes) {
        return aligned(headerBytes + (long) references * referenceBytes + primitiveBytes);
    }

    public long byteArray(long length) {
        return aligned(headerBytes + Integer.BYTES + length);
    }

    public long referenceArray(long length) {
        return byteArray(length * referenceBytes);
    }

    private static long aligned(long bytes) {
        return (bytes + 7) & ~7L;
    }
}
