# The help. The two scripts read it as text, since it must work before there is any Python.
# A row gives where a command works, its name, and the rest of its line in the help.
# Write no quotation marks in this file, and in a row nothing else that is special to cmd.

# |anywhere|lab| [JUPYTERLAB OPTIONS]        open the course
# |anywhere|solve| PROBLEM [FILE]            print the judge's answer for an input
# |anywhere|check| PROBLEM FILE              find the smallest input on which your solution fails
# |anywhere|simulate| PROBLEM --games N ...  play random games and summarize them
# |repository|export| DIR [--no-solutions]     write the course as HTML pages
# |repository|bundle| [ZIP] [--no-solutions]   pack the course for students
# |repository|grade| DIR --csv FILE ...        mark a folder of homework
# |repository|test| [PYTEST OPTIONS]           run every check
# |repository|refresh| [NOTEBOOK...]           run notebooks and save their outputs
# |repository|bench| [JMH OPTIONS]             measure the engines
