package gcworkbench.ui;

import gcworkbench.model.Recording;
import gcworkbench.open.Opener;
import gcworkbench.plan.RunInput;
import gcworkbench.read.input.ReadRequest;
import gcworkbench.read.unpack.TempFolder;
import gcworkbench.store.files.AtomicFile;
import gcworkbench.ui.compare.ComparisonPage;
import gcworkbench.ui.page.Page;
import gcworkbench.ui.page.Pages;
import gcworkbench.ui.start.StartPage;
import gcworkbench.ui.widgets.Background;
import gcworkbench.ui.widgets.Dialogs;
import gcworkbench.workload.Unit;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Opens and closes the window's tabs. */
public final class WindowPages implements Pages {
    /** Each open recording is held in memory. */
    private static final int MOST_OPENED_UNASKED = 12;

    private static final int MOST_OPENED = 100;

    private final MainWindow window;
    private final Tabs tabs;

    WindowPages(MainWindow window) {
        this.window = window;
        tabs = new Tabs(new StartPage(window), this::tabChanged, this::close);
    }

    Tabs tabs() {
        return tabs;
    }

    private void tabChanged() {
        window.placeForm();
        window.messages().statusBar().forget();
        changed(tabs.current());
    }

    void close(Page page) {
        if (!page.isBusy()
                || Dialogs.confirm(
                        window.frame(),
                        page.title() + " is still running. What has been recorded stays in the history.",
                        "Stop and close")) {
            tabs.remove(page);
        }
    }

    @Override
    public void show(Page page) {
        window.messages().dismissError();
        tabs.add(page);
        window.placeForm();
    }

    @Override
    public void changed(Page page) {
        tabs.relabel(page);
        window.messages().statusBar().setFacts(tabs.current().footer());
        window.actions().update();
    }

    @Override
    public Optional<Recording> recordingAt(Path location) {
        return pageAt(location).flatMap(Page::recording);
    }

    @Override
    public boolean isMeasuring() {
        return tabs.all().stream().anyMatch(page -> page instanceof ComparisonPage && page.isBusy());
    }

    @Override
    public void closeTabOf(Path location) {
        pageAt(location).ifPresent(tabs::remove);
    }

    private Optional<Page> pageAt(Path location) {
        return tabs.all().stream()
                .filter(page -> page.location()
                        .equals(Optional.of(location.toAbsolutePath().normalize())))
                .findFirst();
    }

    @Override
    public void open(List<Path> files) {
        window.messages().dismissError();
        Collection<List<Path>> groups = Opener.groups(files);
        String count = Unit.counted(groups.size(), "tab");
        if (groups.size() > MOST_OPENED) {
            window.messages()
                    .showError("That would open " + count + ", and the most at once is " + MOST_OPENED
                            + ". Select fewer, or compare them instead.");
        } else if (groups.size() <= MOST_OPENED_UNASKED
                || Dialogs.confirm(window.frame(), "This opens " + count + ", each of which takes memory.", "Open")) {
            groups.forEach(this::openGroup);
        }
    }

    private void openGroup(List<Path> group) {
        Path first = group.get(0);
        Optional<Page> open = pageAt(first);
        if (Set.of("jar", "java").contains(AtomicFile.extension(first))) {
            window.runs().fill(RunInput.ofProgram(first));
            window.showForm(true);
            window.messages().showStatus("Filled the form. Nothing runs until you press Run.");
        } else if (open.isPresent() && group.size() == 1) {
            tabs.add(open.get());
        } else {
            tabs.add(LoadingPage.start(window, tabs, ReadRequest.of(group)));
        }
    }

    @Override
    public void reopen(Page page, ReadRequest request) {
        tabs.replace(page, LoadingPage.start(window, tabs, request));
        page.close();
    }

    @Override
    public void openText(String text) {
        Background.run(() -> List.of(TempFolder.save(text)), this::open, window.messages()::showError);
    }
}
