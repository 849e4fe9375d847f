package gcworkbench.ui.action;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.ui.FlatMenuItemRenderer;
import com.formdev.flatlaf.ui.FlatMenuItemUI;
import gcworkbench.ui.widgets.Widgets;
import java.awt.event.ActionEvent;
import java.util.EnumMap;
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

/** One Swing action for each verb, shared by its menu item, its buttons and its key. */
public final class Actions {
    private final Function<ActionId, ActionState> offers;
    private final Map<ActionId, Action> actions = new EnumMap<>(ActionId.class);

    public Actions(Function<ActionId, ActionState> offers) {
        this.offers = offers;
        for (ActionId actionId : ActionId.values()) {
            Action action = new AbstractAction(actionId.label()) {
                @Override
                public void actionPerformed(ActionEvent event) {
                    perform(actionId);
                }
            };
            action.putValue(Action.ACCELERATOR_KEY, actionId.shortcut());
            action.putValue(Action.SELECTED_KEY, false);
            actions.put(actionId, action);
        }
    }

    public Action action(ActionId actionId) {
        return requireNonNull(actions.get(actionId));
    }

    /** Returns whether there was anything to do. */
    public boolean perform(ActionId actionId) {
        Runnable action = offers.apply(actionId).action();
        if (action != null) {
            action.run();
        }
        update();
        return action != null;
    }

    public void update() {
        actions.forEach((actionId, action) -> {
            ActionState stateOf = offers.apply(actionId);
            action.setEnabled(stateOf.action() != null);
            action.putValue(Action.SELECTED_KEY, stateOf.selected());
            action.putValue(Action.LONG_DESCRIPTION, stateOf.whyNot());
        });
    }

    public JButton button(ActionId actionId) {
        JButton button = Widgets.named(
                new JButton(action(actionId)) {
                    @Override
                    public String getToolTipText() {
                        Object whyNot = getAction().getValue(Action.LONG_DESCRIPTION);
                        return whyNot instanceof String reason && !reason.isEmpty()
                                ? reason
                                : actionId.label() + " (" + actionId.shortcutText() + ")";
                    }
                },
                actionId.label());
        ToolTipManager.sharedInstance().registerComponent(button);
        actionId.icon().ifPresent(button::setIcon);
        return button;
    }

    public JMenuItem item(ActionId actionId, boolean isToggle) {
        return isToggle ? new JCheckBoxMenuItem(action(actionId)) : new PlainItem(actionId, action(actionId));
    }

    /** A button that drops a menu of these verbs. */
    public JButton menuButton(String text, String icon, boolean areToggles, List<ActionId> actions) {
        JPopupMenu menu = new JPopupMenu();
        actions.forEach(actionId -> menu.add(item(actionId, areToggles)));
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
        private final ActionId actionId;

        PlainItem(ActionId actionId, Action action) {
            super(action);
            this.actionId = actionId;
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
                            return actionId.shortcutText();
                        }
                    };
                }
            });
        }
    }
}
