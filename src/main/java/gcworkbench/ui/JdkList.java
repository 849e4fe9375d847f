package gcworkbench.ui;

import gcworkbench.model.Jdk;
import gcworkbench.run.Jdks;
import gcworkbench.ui.kit.Background;
import gcworkbench.ui.kit.Desk;
import gcworkbench.ui.kit.Dialogs;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.JFileChooser;

/** The JDKs that the window offers. They are found and asked off the Swing thread. */
final class JdkList {
    private final Desk desk;
    private final Runnable onChange;
    private List<Jdk> found = List.of();

    JdkList(Desk desk, Runnable onChange) {
        this.desk = desk;
        this.onChange = onChange;
    }

    List<Jdk> found() {
        return found;
    }

    /** Asking every JDK for the first time takes seconds, so the workbench's own can be offered before the rest. */
    void find(boolean ownFirst) {
        Jdks jdks = desk.workbench().jdks();
        if (ownFirst) {
            Background.run(
                    () -> List.of(jdks.resolve("", 0)),
                    own -> {
                        set(own);
                        find(false);
                    },
                    failure -> find(false));
        } else {
            Background.run(jdks::all, this::set, desk::complain);
        }
    }

    /** Asks the user for a folder. */
    void addByHand(Consumer<Jdk> onAdded) {
        Jdks jdks = desk.workbench().jdks();
        for (Path folder : Dialogs.chooseToOpen(
                desk.frame(), "Choose a JDK's folder, or an OpenJDK build", JFileChooser.DIRECTORIES_ONLY, false)) {
            Background.run(
                    () -> Map.entry(jdks.add(folder), jdks.all()),
                    added -> {
                        set(added.getValue());
                        onAdded.accept(added.getKey());
                        desk.tell("Added " + added.getKey().label() + ".");
                    },
                    desk::complain);
        }
    }

    private void set(List<Jdk> jdks) {
        found = jdks;
        onChange.run();
    }
}
