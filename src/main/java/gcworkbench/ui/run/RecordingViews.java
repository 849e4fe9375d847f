package gcworkbench.ui.run;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.FlatClientProperties;
import gcworkbench.open.OpenedRecording;
import gcworkbench.ui.action.ActionId;
import gcworkbench.ui.run.allocations.AllocationsView;
import gcworkbench.ui.run.dump.DumpView;
import gcworkbench.ui.run.pauses.PausesView;
import gcworkbench.ui.run.view.RecordingView;
import gcworkbench.ui.run.view.ViewContext;
import gcworkbench.ui.widgets.Widgets;
import java.awt.BorderLayout;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import javax.swing.ButtonGroup;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JToggleButton;

/** The views of a recording's tab, and the row that switches between them. Each is made when it is first shown. */
public final class RecordingViews {
    /** A view is absent from a tab that it cannot apply to. */
    record Kind(String title, Predicate<OpenedRecording> appliesTo, Function<ViewContext, RecordingView> maker) {
        ActionId actionId() {
            return new ActionId(title + " view", "alt " + (KINDS.indexOf(this) + 1), "");
        }
    }

    static final Kind TIMELINE = new Kind(
            "Timeline", opened -> !opened.recording().isOnlyADump(), context -> new TimelineAndInspector(context));

    static final Kind PAUSES = new Kind("Pauses", TIMELINE.appliesTo(), context -> new PausesView(context));

    static final Kind ALLOCATIONS = new Kind("Allocations", AllocationsView::appliesTo, AllocationsView::new);

    static final Kind HEAP_DUMP = new Kind("Heap dump", DumpView::appliesTo, DumpView::new);

    /** A new view is one line here. A tab begins with the first that applies. */
    private static final List<Kind> KINDS = List.of(TIMELINE, PAUSES, ALLOCATIONS, HEAP_DUMP);

    private final ViewContext context;
    private final JPanel switcher = Widgets.panel("insets 0 8 0 8, gap 0", "");
    private final JPanel holder = new JPanel(new BorderLayout());
    private final Map<Kind, JToggleButton> buttons = new LinkedHashMap<>();
    private final Map<Kind, RecordingView> made = new HashMap<>();
    private Kind current;

    RecordingViews(ViewContext context) {
        this.context = context;
        ButtonGroup group = new ButtonGroup();
        for (Kind kind : KINDS.stream()
                .filter(each -> each.appliesTo().test(context.opened()))
                .toList()) {
            JToggleButton button = Widgets.named(
                    new JToggleButton(kind.title()), kind.actionId().label());
            Widgets.styled(button, "view")
                    .putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TAB);
            button.setToolTipText(
                    kind.actionId().label() + " (" + kind.actionId().shortcutText() + ")");
            button.addActionListener(event -> show(kind));
            context.bindings().always(kind.actionId(), () -> show(kind));
            group.add(button);
            buttons.put(kind, button);
            switcher.add(button);
        }
        current = buttons.keySet().iterator().next();
        setPresenting(false);
        bringToFront();
    }

    public static List<ActionId> actionIds() {
        return KINDS.stream().map(Kind::actionId).toList();
    }

    JComponent switcher() {
        return switcher;
    }

    JComponent holder() {
        return holder;
    }

    RecordingView current() {
        return view(current);
    }

    RecordingView view(Kind kind) {
        return made.computeIfAbsent(kind, any -> kind.maker().apply(context));
    }

    void show(Kind kind) {
        if (buttons.containsKey(kind)) {
            current = kind;
            bringToFront();
            current().viewportChanged();
            current().refresh();
            current().focus();
            context.window().actions().update();
        }
    }

    /** The others stay in the window, hidden, so that a change of theme reaches them. */
    private void bringToFront() {
        requireNonNull(buttons.get(current)).setSelected(true);
        JComponent front = current().component();
        holder.add(front);
        made.values()
                .forEach(view -> view.component().setVisible(view.component().equals(front)));
        holder.revalidate();
    }

    void setPresenting(boolean presenting) {
        switcher.setVisible(!presenting && buttons.size() > 1);
    }
}
