package gcworkbench.services;

import gcworkbench.jvm.LiveJvm;
import gcworkbench.jvm.jdk.Jdks;
import gcworkbench.jvm.launch.ChildLauncher;
import gcworkbench.jvm.launch.LaunchedJvm;
import gcworkbench.jvm.launch.Terminal;
import gcworkbench.jvm.watch.WatchTarget;
import gcworkbench.jvm.watch.WatchedJvm;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.plan.RunInput;
import gcworkbench.plan.RunValidator;
import gcworkbench.plan.ValidatedRun;
import gcworkbench.store.ChildJars;
import gcworkbench.store.Home;
import gcworkbench.store.RunStore;
import java.io.IOException;

/** The services that the window and the command line share. */
public record Workbench(Home home, Jdks jdks, ChildLauncher launcher) {
    public Workbench(Home home) {
        this(home, new Jdks(home), new ChildLauncher(home, new ChildJars(home)));
    }

    /** May probe a JDK, and so is not for the Swing thread. */
    public ValidatedRun validate(RunInput input) {
        return RunValidator.validate(input, jdks::resolve);
    }

    public LaunchedJvm start(RunSpec spec, Terminal terminal) {
        return launcher.start(spec, terminal, home.runs());
    }

    /** Blocks until it is connected, and so is not for the Swing thread. */
    public LiveJvm watch(WatchTarget target) throws IOException {
        return WatchedJvm.start(target, home.runs());
    }

    public RunStore runStore() {
        return new RunStore(home);
    }
}
