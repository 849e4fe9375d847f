package gcworkbench.ui.kit;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.ui.FlatMenuItemRenderer;
import com.formdev.flatlaf.ui.FlatMenuItemUI;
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
public final class Verbs {
    private final Function<Verb, Offer> offers;
    private final Map<Verb, Action> actions = new EnumMap<>(Verb.class);

    public Verbs(Function<Verb, Offer> offers) {
        this.offers = offers;
        for (Verb verb : Verb.values()) {
            Action action = new AbstractAction(verb.label()) {
                @Override
                public void actionPerformed(ActionEvent event) {
                    perform(verb);
                }
            };
            action.putValue(Action.ACCELERATOR_KEY, verb.shortcut());
            action.putValue(Action.SELECTED_KEY, false);
            actions.put(verb, action);
        }
    }

    public Action action(Verb verb) {
        return requireNonNull(actions.get(verb));
    }

    /** Returns whether there was anything to do. */
    public boolean perform(Verb verb) {
        Runnable action = offers.apply(verb).action();
        if (action != null) {
            action.run();
        }
        update();
        return action != null;
    }

    public void update() {
        actions.forEach((verb, action) -> {
            Offer offer = offers.apply(verb);
            action.setEnabled(offer.action() != null);
            action.putValue(Action.SELECTED_KEY, offer.selected());
            action.putValue(Action.LONG_DESCRIPTION, offer.whyNot());
        });
    }

    public JButton button(Verb verb) {
        JButton button = Widgets.named(
                new JButton(action(verb)) {
                    @Override
                    public String getToolTipText() {
                        Object whyNot = getAction().getValue(Action.LONG_DESCRIPTION);
                        return whyNot instanceof String reason && !reason.isEmpty()
                                ? reason
                                : verb.label() + " (" + verb.shortcutText() + ")";
                    }
                },
                verb.label());
        ToolTipManager.sharedInstance().registerComponent(button);
        verb.icon().ifPresent(button::setIcon);
        return button;
    }

    public JMenuItem item(Verb verb, boolean isToggle) {
        return isToggle ? new JCheckBoxMenuItem(action(verb)) : new PlainItem(verb, action(verb));
    }

    /** A button that drops a menu of these verbs. */
    public JButton menuButton(String text, String icon, boolean areToggles, List<Verb> verbs) {
        JPopupMenu menu = new JPopupMenu();
        verbs.forEach(verb -> menu.add(item(verb, areToggles)));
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
        private final Verb verb;

        PlainItem(Verb verb, Action action) {
            super(action);
            this.verb = verb;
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
                            return verb.shortcutText();
                        }
                    };
                }
            });
        }
    }
}
