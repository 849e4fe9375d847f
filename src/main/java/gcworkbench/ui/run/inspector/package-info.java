/** The tabs beside the charts. */
package gcworkbench.ui.run.inspector;
