/** A live JVM that is being recorded, whether or not the workbench started it. */
package gcworkbench.jvm;
