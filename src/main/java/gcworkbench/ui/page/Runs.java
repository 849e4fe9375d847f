package gcworkbench.ui.page;

import gcworkbench.jvm.LiveJvm;
import gcworkbench.model.setup.Jdk;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.plan.RunInput;
import java.util.List;

/** Sets runs up in the form, and starts them. */
public interface Runs {
    /** Those found so far. */
    List<Jdk> jdks();

    /** Starts a run in a new tab. */
    LiveJvm start(RunSpec spec);

    Watches watches();

    /** Puts a scenario in the form, with the values that it last had. */
    void choose(String scenario);

    void fill(RunInput input);

    /** Fills the form from an earlier run, which may be a stranger's. Nothing is run. */
    void fillFrom(RunSpec spec);
}
