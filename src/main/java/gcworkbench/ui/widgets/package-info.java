/** Plain Swing parts that know nothing of garbage collection. */
package gcworkbench.ui.widgets;
