/** The dialog that starts a comparison, and the tab that shows it. */
package gcworkbench.ui.compare;
