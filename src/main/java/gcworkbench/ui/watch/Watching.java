package gcworkbench.ui.watch;

import gcworkbench.jvm.LiveJvm;
import gcworkbench.jvm.watch.WatchTarget;
import gcworkbench.services.Workbench;
import gcworkbench.ui.page.Watches;
import gcworkbench.ui.page.WindowContext;
import gcworkbench.ui.widgets.Background;
import gcworkbench.ui.widgets.Dialogs;
import gcworkbench.ui.widgets.Paragraph;
import gcworkbench.ui.widgets.Widgets;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import javax.swing.JPanel;

/** Starts watches from the window, and tells the user why one could not be started. Used on the Swing thread. */
public final class Watching implements Watches {
    private final WindowContext context;
    private final Consumer<LiveJvm> show;

    /** A double click must not start two watches. */
    private final Set<WatchTarget> connecting = new HashSet<>();

    /** The consumer puts a JVM that has been connected to in a tab. */
    public Watching(WindowContext context, Consumer<LiveJvm> show) {
        this.context = context;
        this.show = show;
    }

    @Override
    public void watch(long pid) {
        WatchTarget target = new WatchTarget.Local(pid);
        if (connecting.add(target)) {
            context.messages().showStatus("Attaching to " + target.label() + "…");
            await(target, () -> context.workbench().watch(target));
        }
    }

    /** Starts to connect on another thread. Any thread may call this. */
    public static CompletableFuture<LiveJvm> connect(Workbench workbench, WatchTarget target) {
        return CompletableFuture.supplyAsync(() -> {
            try {
                return workbench.watch(target);
            } catch (IOException e) {
                throw new CompletionException(e);
            }
        });
    }

    @Override
    public void show(WatchTarget target, CompletableFuture<LiveJvm> connection) {
        if (connection.isDone() && !connection.isCompletedExceptionally()) {
            // The window then opens on its tab, and never builds the start page.
            show.accept(connection.join());
        } else {
            await(target, () -> join(connection));
        }
    }

    private static LiveJvm join(CompletableFuture<LiveJvm> connection) throws IOException {
        try {
            return connection.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof IOException failure) {
                throw failure;
            }
            throw e;
        }
    }

    private void await(WatchTarget target, Background.Work<LiveJvm> connection) {
        Background.run(
                connection,
                jvm -> {
                    connecting.remove(target);
                    context.messages().showStatus("Watching " + target.label() + ".");
                    show.accept(jvm);
                },
                failure -> {
                    connecting.remove(target);
                    if (target instanceof WatchTarget.Remote remote) {
                        new WatchDialog(context, show).show(remote, failure);
                    } else {
                        context.messages().showError(failure);
                    }
                });
    }

    @Override
    public void chooseLocal() {
        JPanel content = Widgets.panel("insets 0, wrap, gap 0 8", "[620, grow, fill]");
        content.add(new Paragraph(
                "Watching loads no agent into the JVM and opens no port. Detaching leaves it running.", "muted"));
        JPanel cards = Widgets.panel("insets 0", "[grow, fill]");
        cards.add(
                RunningJvmList.all(pid -> {
                    Dialogs.close(content);
                    watch(pid);
                }),
                "wmin 0");
        content.add(Widgets.scrolling(cards), "h 260, grow, push");
        Dialogs.show(context.frame(), "Watch a running JVM", content, "Cancel");
    }

    @Override
    public void chooseRemote() {
        new WatchDialog(context, show).show();
    }
}
