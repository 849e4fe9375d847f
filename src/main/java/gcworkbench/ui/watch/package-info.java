/** The ways into watching a running JVM from the window: the list of local ones, and the dialog. */
package gcworkbench.ui.watch;
