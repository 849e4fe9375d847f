/** The Pauses view: every stop in the visible range, and why the chosen one was long. */
package gcworkbench.ui.run.pauses;
