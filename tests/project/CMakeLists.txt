evomut_test(project evomut_project)
