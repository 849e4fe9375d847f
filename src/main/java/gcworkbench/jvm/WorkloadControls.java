package gcworkbench.jvm;

import gcworkbench.workload.Param;

/** Steers a scenario's workload. Any thread may call these methods, and none of them blocks. */
public interface WorkloadControls {
    void pause();

    void resume();

    /** Runs until one more collection has finished, and then pauses. */
    void nextCollection();

    /** 0 is unlimited. */
    void setSpeed(double unitsPerSecond);

    /** Throws {@link BadValueException} if the text is no valid value. */
    <T> void set(Param<T> liveParam, String text);
}
