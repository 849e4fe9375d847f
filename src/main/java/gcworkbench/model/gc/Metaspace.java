package gcworkbench.model.gc;

/** The series of metaspace, in bytes in use. The total includes class space. */
public enum Metaspace {
    TOTAL,
    CLASS_SPACE
}
