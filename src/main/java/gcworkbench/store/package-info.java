/** The workbench's home folder: its runs, experiments and settings, and the jars that children load. */
package gcworkbench.store;
