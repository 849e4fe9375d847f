package gcworkbench.workload;

/** Takes what a scenario has to say about a set of values before launch. */
public interface Review {
    /** The run cannot work, and will not be started. */
    void refuse(Param<?> param, String reason);

    /** The run works, but may not do what was meant. */
    void remark(Param<?> param, String remark);
}
