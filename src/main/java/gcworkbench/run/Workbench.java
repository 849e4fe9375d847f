package gcworkbench.run;

import gcworkbench.jvm.ChildCommand;
import gcworkbench.model.Program;
import gcworkbench.model.RunSpec;
import gcworkbench.store.ChildJars;
import gcworkbench.store.History;
import gcworkbench.store.Home;
import gcworkbench.workload.Scenario;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** The services that the window and the command line share. */
public record Workbench(Home home, Jdks jdks, ChildJars jars) {
    public Workbench(Home home) {
        this(home, new Jdks(home), new ChildJars(home));
    }

    /** May probe a JDK, and so is not for the Swing thread. */
    public Plan plan(Draft draft) {
        return Planner.plan(draft, jdks::resolve);
    }

    /** The child's command line. A source file stands where its compiled class will. */
    public List<String> command(RunSpec spec, Path runFolder) {
        Program program = spec.program();
        if (program != null) {
            return ChildCommand.forProgram(spec, program, jars.paths(Set.of()).get(0), runFolder);
        }
        Scenario scenario = Catalogue.find(spec.scenario()).orElseThrow();
        return ChildCommand.forScenario(spec, scenario, jars.paths(scenario.libraries()));
    }

    /** Puts the jars that the command line names in their place. */
    public void unpackFor(RunSpec spec) throws IOException {
        for (char special : (File.pathSeparator + (spec.program() == null ? "" : "=%\"")).toCharArray()) {
            if (home.folder().toString().indexOf(special) >= 0) {
                throw new IOException("Its path has a " + special + " in it, which a JVM's command line cannot carry.");
            }
        }
        jars.unpack(Catalogue.find(spec.scenario()).map(Scenario::libraries).orElse(Set.of()));
    }

    public LiveRun start(RunSpec spec, Terminal terminal) {
        return LiveRun.start(this, spec, terminal, home.runs());
    }

    public History history() {
        return new History(home);
    }
}
