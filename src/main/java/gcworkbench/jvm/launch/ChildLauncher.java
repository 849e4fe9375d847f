package gcworkbench.jvm.launch;

import gcworkbench.model.setup.Catalogue;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.store.ChildJars;
import gcworkbench.store.Home;
import gcworkbench.workload.Scenario;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** Starts child JVMs, with the jars that are unpacked in the workbench's home. */
public record ChildLauncher(Home home, ChildJars jars) {
    /** The child's command line. A source file stands where its compiled class will. */
    public List<String> command(RunSpec spec, Path runFolder) {
        if (spec.isProgram()) {
            return ChildCommand.forProgram(spec, spec.program().orElseThrow(), runFolder);
        }
        Scenario scenario = Catalogue.find(spec.scenario()).orElseThrow();
        return ChildCommand.forScenario(spec, scenario, jars.paths(scenario.libraries()));
    }

    /** Puts the jars that the child and the reaper need in their place. */
    public void unpackFor(RunSpec spec) throws IOException {
        for (char special : (File.pathSeparator + (!spec.isProgram() ? "" : "%\"")).toCharArray()) {
            if (home.folder().toString().indexOf(special) >= 0) {
                throw new IOException("Its path has a " + special + " in it, which a JVM's command line cannot carry.");
            }
        }
        jars.unpack(Catalogue.find(spec.scenario()).map(Scenario::libraries).orElse(Set.of()));
    }

    /** The run's folder is made in {@code parent}. */
    public LaunchedJvm start(RunSpec spec, Terminal terminal, Path parent) {
        return LaunchedJvm.start(this, spec, terminal, parent);
    }
}
