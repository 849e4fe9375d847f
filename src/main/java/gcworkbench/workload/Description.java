package gcworkbench.workload;

/** What the window and the help say about a scenario. Built once, by chaining, and not changed afterwards. */
public final class Description {
    /** The chart that matters most, and so is drawn tallest. */
    public enum Subject {
        HEAP,
        PAUSES,
        METASPACE,
        CODE_CACHE,
        RESIDENT
    }

    private final String id;
    private final String title;
    private String does = "";
    private String lookFor = "";
    private String tryNext = "";
    private String origin = "";
    private String unit = "unit";
    private String units = "units";
    private Subject subject = Subject.HEAP;
    private boolean positional;
    private boolean checkpoints;

    public Description(String id, String title) {
        this.id = id;
        this.title = title;
    }

    public Description does(String text) {
        does = text;
        return this;
    }

    public String does() {
        return does;
    }

    public Description lookFor(String text) {
        lookFor = text;
        return this;
    }

    public String lookFor() {
        return lookFor;
    }

    public Description tryNext(String text) {
        tryNext = text;
        return this;
    }

    public String tryNext() {
        return tryNext;
    }

    /** The program that this one re-creates, and where the two differ. A lesson has none. */
    public Description origin(String text) {
        origin = text;
        return this;
    }

    public String origin() {
        return origin;
    }

    public Description unitOfWork(String singular, String plural) {
        unit = singular;
        units = plural;
        return this;
    }

    public String unit() {
        return unit;
    }

    public String units() {
        return units;
    }

    public Description subject(Subject chart) {
        subject = chart;
        return this;
    }

    public Subject subject() {
        return subject;
    }

    /** Lets the command line take all parameters as bare values, in their declared order. */
    public Description withPositionalParams() {
        positional = true;
        return this;
    }

    public boolean hasPositionalParams() {
        return positional;
    }

    /** Says that the workload calls {@link Context#checkpoint}, so that the form offers to skip them. */
    public Description withCheckpoints() {
        checkpoints = true;
        return this;
    }

    public boolean hasCheckpoints() {
        return checkpoints;
    }

    public String id() {
        return id;
    }

    public String title() {
        return title;
    }
}
