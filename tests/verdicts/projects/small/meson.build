project('small', 'cpp', default_options: ['werror=true'])
oven = shared_library('oven', 'src/oven.cpp')
test('oven', executable('oven_test', 'tests/oven_test.cpp', link_with: oven))
