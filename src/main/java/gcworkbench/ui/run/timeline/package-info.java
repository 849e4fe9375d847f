/** The charts on the screen, with their range, crosshair, mouse and keys. */
package gcworkbench.ui.run.timeline;
