/** Records a JVM that the workbench did not start, and leaves it as it was. */
package gcworkbench.jvm.watch;
