package gcworkbench.ui;

import gcworkbench.jvm.jdk.Jdks;
import gcworkbench.model.setup.Jdk;
import gcworkbench.ui.page.WindowContext;
import gcworkbench.ui.widgets.Background;
import gcworkbench.ui.widgets.Dialogs;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.JFileChooser;

/** The JDKs that the window offers. They are found and asked off the Swing thread. */
final class JdkList {
    private final WindowContext context;
    private final Runnable onChange;
    private List<Jdk> found = List.of();

    JdkList(WindowContext context, Runnable onChange) {
        this.context = context;
        this.onChange = onChange;
    }

    List<Jdk> found() {
        return found;
    }

    /** Asking every JDK for the first time takes seconds, so the workbench's own can be offered before the rest. */
    void find(boolean ownFirst) {
        Jdks jdks = context.workbench().jdks();
        if (ownFirst) {
            Background.run(
                    () -> List.of(jdks.resolve("", 0)),
                    own -> {
                        set(own);
                        find(false);
                    },
                    failure -> find(false));
        } else {
            Background.run(jdks::all, this::set, context.messages()::showError);
        }
    }

    /** Asks the user for a folder. */
    void addByHand(Consumer<Jdk> onAdded) {
        Jdks jdks = context.workbench().jdks();
        for (Path folder : Dialogs.chooseToOpen(
                context.frame(), "Choose a JDK's folder, or an OpenJDK build", JFileChooser.DIRECTORIES_ONLY, false)) {
            Background.run(
                    () -> Map.entry(jdks.add(folder), jdks.all()),
                    added -> {
                        set(added.getValue());
                        onAdded.accept(added.getKey());
                        context.messages().showStatus("Added " + added.getKey().label() + ".");
                    },
                    context.messages()::showError);
        }
    }

    private void set(List<Jdk> jdks) {
        found = jdks;
        onChange.run();
    }
}
