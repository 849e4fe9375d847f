/** The buttons that steer a live JVM. */
package gcworkbench.ui.run.controls;
