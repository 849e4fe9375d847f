package gcworkbench.ui.action;

import com.formdev.flatlaf.ui.FlatMenuItemRenderer;
import com.formdev.flatlaf.ui.FlatMenuItemUI;
import gcworkbench.ui.widgets.Widgets;
import java.awt.event.ActionEvent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javax.swing.AbstractAction;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.ToolTipManager;

/** The Swing action of each {@link ActionId}, which its menu item, its buttons and its key share. */
public final class Actions {
    private final Function<ActionId, ActionState> states;
    private final Map<ActionId, Action> actions = new HashMap<>();

    public Actions(Function<ActionId, ActionState> states) {
        this.states = states;
    }

    /** A new one takes its state from the next {@link #update}, since whatever handles it may still be under construction. */
    public Action action(ActionId id) {
        return actions.computeIfAbsent(id, any -> {
            Action action = new AbstractAction(id.label()) {
                @Override
                public void actionPerformed(ActionEvent event) {
                    perform(id);
                }
            };
            action.putValue(Action.ACCELERATOR_KEY, id.shortcut().orElse(null));
            action.putValue(Action.SELECTED_KEY, false);
            return action;
        });
    }

    /** Returns whether there was anything to do. */
    public boolean perform(ActionId id) {
        Runnable action = states.apply(id).action();
        if (action != null) {
            action.run();
        }
        update();
        return action != null;
    }

    public void update() {
        actions.forEach((id, action) -> {
            ActionState state = states.apply(id);
            action.setEnabled(state.action() != null);
            action.putValue(Action.SELECTED_KEY, state.selected());
            action.putValue(Action.LONG_DESCRIPTION, state.whyNot());
        });
    }

    public JButton button(ActionId id) {
        JButton button = Widgets.named(
                new JButton(action(id)) {
                    @Override
                    public String getToolTipText() {
                        Object whyNot = getAction().getValue(Action.LONG_DESCRIPTION);
                        return whyNot instanceof String reason && !reason.isEmpty()
                                ? reason
                                : id.label() + (id.keys().isEmpty() ? "" : " (" + id.shortcutText() + ")");
                    }
                },
                id.label());
        ToolTipManager.sharedInstance().registerComponent(button);
        id.icon().ifPresent(button::setIcon);
        return button;
    }

    public JMenuItem item(ActionId id) {
        return id.kind() == ActionId.Kind.TOGGLE ? new JCheckBoxMenuItem(action(id)) : new PlainItem(id, action(id));
    }

    /** A button that drops a menu of these actions. */
    public JButton menuButton(String text, String icon, List<ActionId> ids) {
        JPopupMenu menu = new JPopupMenu();
        ids.forEach(id -> menu.add(item(id)));
        JButton button = Widgets.named(new JButton(text, Widgets.icon(icon)), text);
        button.setToolTipText(text);
        button.addActionListener(event -> {
            SwingUtilities.updateComponentTreeUI(menu);
            menu.show(button, button.getWidth() - menu.getPreferredSize().width, button.getHeight());
        });
        return button;
    }

    /** Shows its shortcut as the tool tips and the manual do. */
    private static final class PlainItem extends JMenuItem {
        private final ActionId id;

        PlainItem(ActionId id, Action action) {
            super(action);
            this.id = id;
        }

        @Override
        public void updateUI() {
            setUI(new FlatMenuItemUI() {
                @Override
                protected FlatMenuItemRenderer createRenderer() {
                    return new FlatMenuItemRenderer(
                            menuItem, checkIcon, arrowIcon, acceleratorFont, acceleratorDelimiter) {
                        @Override
                        protected String getTextForAccelerator(KeyStroke accelerator) {
                            return id.shortcutText();
                        }
                    };
                }
            });
        }
    }
}
