/** The Heap dump view of a recording's tab, and the actions that take and analyse dumps. */
package gcworkbench.ui.run.dump;
