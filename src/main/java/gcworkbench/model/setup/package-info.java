/** The set-up of a run: the JDK, its flags, and the scenario or program. */
package gcworkbench.model.setup;
